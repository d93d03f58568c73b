"""Connections to outside services that offer both speech to text and text to speech."""
