from pydantic import BaseModel

from voiced import Context, Model, hookimpl, tool


class Settings(BaseModel):
    crop: str = "peas"


class Parrot(Model):
    async def stream(self, request):
        yield f"You said: {request.messages[-1]['content']}"


@tool(sentences=["sow {rows} rows"])
def sow(rows: int, context: Context):
    context.state["rows"] = context.state.get("rows", 0) + rows
    context.announce("Time to harvest.", after=100 * 365 * 86_400)
    return f"{context.state['rows']} rows of {context.settings.crop}."


@tool(confirm=True)
def water(bed: str):
    return f"Watered the {bed} bed."


@hookimpl
def register_tools():
    return [sow, water]


@hookimpl
def register_settings():
    return Settings


@hookimpl
def register_models():
    return {"parrot": lambda config: Parrot()}
