from voiced import Context, Model, hookimpl, tool


class Parrot(Model):
    supports_tools = False

    async def stream(self, request):
        yield f"You said: {request.messages[-1]['content']}"


def set_back(context: Context, kept):
    context.state["degrees"] = kept
    return f"The greenhouse is back at {kept} degrees."


@tool(sentences=["heat the greenhouse to {degrees} degrees"], undo=set_back)
def heat(degrees: int, context: Context):
    context.keep_for_undo(context.state.get("degrees", 10))
    context.state["degrees"] = degrees
    return f"Heating it to {degrees}."


@tool(examples=["how warm is the greenhouse", "what is the greenhouse set to"], read_only=True)
def greenhouse_temperature(context: Context):
    return f"It is set to {context.state.get('degrees', 10)}."


@hookimpl
def register_tools():
    return [heat, greenhouse_temperature]


@hookimpl
def register_models():
    return {"parrot": lambda config: Parrot()}
