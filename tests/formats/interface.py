"""All that a program could be written against, one line for each thing.

`python -m tests.formats.interface` prints it. Each file in `interfaces/` is that list for the
release which brought the format of the same name.
"""

import ast
import inspect
import pkgutil
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import is_typeddict

import upcard_engine
from upcard_api.app import create_app
from upcard_api.cli import COMMANDS, main
from upcard_api.config import Config

RELEASES = sorted(Path(__file__).with_name("interfaces").glob("*.txt"))


def routes_and_commands(app):
    rules = app.url_map.iter_rules()
    routes = {f"{way} {re.sub('<.*?>', '*', rule.rule)}" for rule in rules for way in rule.methods}
    commands = {
        f"upcard {name} {flag}"
        for name in COMMANDS
        for parameter in main.get_command(None, name).params
        for flag in parameter.opts
    }
    return {route for route in routes if not route.startswith(("HEAD", "OPTIONS"))} | commands


def library():
    """Each public name that a module of the engine defines or exports."""
    found = pkgutil.walk_packages(upcard_engine.__path__, "upcard_engine.")
    for path in ("upcard_engine", *(each.name for each in found)):
        module = import_module(path)
        for name in {*getattr(module, "__all__", ()), *_defined_in(module)}:
            yield from described(path, name)


def _defined_in(module):
    for node in ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body:
        targets = getattr(node, "targets", None) or [getattr(node, "target", node)]
        for target in (each for one in targets for each in getattr(one, "elts", [one])):
            name = getattr(target, "name", None) or getattr(target, "id", "_")
            if not name.startswith("_"):
                yield name


def described(path, name):
    """The name, a class's members, and each argument with its place. Nothing if it has gone."""
    try:
        value = getattr(import_module(path), name)
    except (ImportError, AttributeError):
        return
    yield f"{path}:{name}"
    yield from _arguments(f"{path}:{name}", value)
    if inspect.isclass(value) and value.__module__.startswith("upcard_engine"):
        ours = [each for each in value.__mro__ if each.__module__.startswith("upcard_engine")]
        members = {member for each in ours for member in vars(each)}
        members |= {each.name for each in fields(value)} if is_dataclass(value) else set()
        for member in (each for each in members if not each.startswith("_")):
            yield f"{path}:{name}.{member}"
            yield from _arguments(f"{path}:{name}.{member}", getattr(value, member, None))


def _arguments(name, value):
    is_function = inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))
    if not (is_function and value.__module__.startswith("upcard_engine")) or is_typeddict(value):
        return
    parameters = inspect.signature(value).parameters.values()
    placed = [each for each in parameters if each.kind != each.KEYWORD_ONLY]
    needed = [each.name for each in parameters if each.default is each.empty]
    yield f"{name} needs ({', '.join(needed)})"
    for each in parameters:
        yield f"{name} takes {each.name}" + (f" at {placed.index(each)}" if each in placed else "")


def api_fields(app):
    """The fields of each request and reply, each named schema listed once for each direction."""
    document = app.test_client().get("/api/v1/openapi.json").json
    schemas, seen = document["components"]["schemas"], set()

    def walk(verb, where, schema):
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            yield f"{where} {verb} {name}"
            if (verb, name) not in seen:
                seen.add((verb, name))
                yield from walk(verb, name, schemas[name])
            return
        for name, inner in schema.get("properties", {}).items():
            yield f"{where} {verb} {name}"
            if verb == "gives" and name in schema.get("required", ()):
                yield f"{where} always gives {name}"
            yield from walk(verb, f"{where}.{name}", inner)
        if verb == "takes" and "properties" in schema:
            yield f"{where} needs ({', '.join(sorted(schema.get('required', ())))})"
        choices = [each for key in ("anyOf", "allOf", "oneOf") for each in schema.get(key, ())]
        for inner in (schema.get("items"), schema.get("additionalProperties"), *choices):
            yield from walk(verb, where, inner) if isinstance(inner, dict) else ()

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if method == "parameters":
                continue
            where = f"{method.upper()} {re.sub('{.*?}', '*', path)}"
            bodies = [("takes", operation.get("requestBody", {}))]
            bodies += [("gives", reply) for reply in operation.get("responses", {}).values()]
            for verb, body in bodies:
                for content in body.get("content", {}).values():
                    yield from walk(verb, where, content.get("schema", {}))


def gone(released, app):
    """The released lines that no longer hold. A call may need less than it did, but not more."""
    names = {found.groups() for line in released if (found := re.match(r"([\w.]+):(\w+)$", line))}
    now = {line for path, name in names for line in described(path, name)}
    now |= routes_and_commands(app) | set(api_fields(app))
    needs = dict(_needs(line) for line in now if " needs (" in line)

    def holds(line):
        if line in now or " needs (" not in line:
            return line in now
        what, then = _needs(line)
        return what in needs and needs[what] <= then

    return [line for line in released if not holds(line)]


def _needs(line):
    what, _, names = line.partition(" needs (")
    return what, set(re.findall(r"\w+", names))


def everything(app):
    return sorted({*routes_and_commands(app), *library(), *api_fields(app)})


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print("\n".join(everything(create_app(Config(data_dir=Path(folder))))))
