"""What the users' manual shows. `python tests/support/manual.py` prints its examples, to be kept for a release."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOR_CONTRIBUTORS = "architecture.md", "performance.md"
BLOCK = re.compile(r"```(\w*)\n(.*?)```", re.DOTALL)


def pages(root=ROOT):
    """The text of each. The files that users are told to copy or follow count as pages of one block."""
    for page in [root / "README.md", *sorted(root.glob("docs/*.md"))]:
        if page.name not in FOR_CONTRIBUTORS:
            yield page.read_text()
    settings = re.sub(r"(?m)^(#.*)?\n", "", (root / "config.example.toml").read_text())
    yield f"```toml\n{settings}```"
    yield from (f"```python\n# {file.name}\n{file.read_text()}```" for file in sorted(root.glob("hooks/*.py")))
    yield f"```contract\n{(root / 'voiced/backends.py').read_text()}```"


def blocks(text, kind):
    return [code for found, code in BLOCK.findall(text) if found == kind]


def programs(text):
    """Each block of Python that opens with its file's name, by that name."""
    return {name[1]: code for code in blocks(text, "python") if (name := re.match(r"# (\S+\.py)\n", code))}


def settings_and_routines(text):
    return [code for code in blocks(text, "toml") if not code.startswith(("# voiced_language_", "[project"))]


def commands(text):
    """The arguments of each `voiced` command."""
    lines = re.findall(r"(?:`|^)(?:voiced|scripts/run) ([a-z-][^`#\n]*)", text, re.MULTILINE)
    prose_and_plugins = "is", "needs", "speaks", "list-pantry", "watch"
    return [line.strip() for line in lines if line.split()[0] not in prose_and_plugins]


def is_known(line, command):
    """Whether its subcommands and flags exist."""
    for word in re.sub(r'".*"', "TEXT", line).split():
        if word.startswith("--") and not any(word in one.opts for one in command.params):
            return False
        is_a_subcommand = hasattr(command, "commands") and re.fullmatch("[a-z][a-z-]*", word)
        if is_a_subcommand and not (command := command.commands.get(word)):
            return False
    return True


if __name__ == "__main__":
    manual = "\n".join(pages(*map(Path, sys.argv[1:])))
    print(*(f"```python\n{code}```\n" for code in programs(manual).values()), sep="\n")
    print(*(f"```toml\n{code}```\n" for code in settings_and_routines(manual)), sep="\n")
    print("```sh", *(f"voiced {line}" for line in sorted({*commands(manual)})), "```", sep="\n")
