"""Compiles the modules that the desk needs into two zip files.

Pyodide runs this, because bytecode is read only by the version of Python that wrote it.
"""

import ast
import marshal
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile, ZipInfo

ENTRY = "upcard_api.desk.phone"

IMPORTED_BY_C = ("_strptime", "_pylong", "copyreg", "warnings", "traceback", "encodings")
"""The interpreter asks for these itself, so no source need name them. Codecs are added whole."""

NOT_ON_A_PHONE = re.compile(
    r"(_pyrepl|argparse|doctest|pdb|pydoc|unittest|ftplib|http|urllib\.request|multiprocessing"
    r"|importlib\.metadata|plistlib|tarfile)\b"
)
"""The standard library's own ways to a terminal, a network, processes and a computer's files."""


@dataclass(frozen=True)
class Module:
    name: str
    path: str
    source: bytes
    standard: bool

    @property
    def package(self) -> str:
        return self.name if self.path.endswith("/__init__.py") else self.name.rpartition(".")[0]


def _modules(sources: dict[str, bytes], *, standard: bool) -> dict[str, Module]:
    names = {
        path: path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in sources
        if path.endswith(".py")
    }
    return {name: Module(name, path, sources[path], standard) for path, name in names.items()}


def _available(packages: Path) -> dict[str, Module]:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        standard = {path: library.read(path) for path in library.namelist()}
    own = {str(file.relative_to(packages)): file.read_bytes() for file in packages.rglob("*.py")}
    return _modules(standard, standard=True) | _modules(own, standard=False)


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    """Those inside functions too. A name after `from x import` may or may not be a module."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        home = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{home}.{alias.name}" for alias in node.names)
    else:
        never_runs = isinstance(node, ast.If) and ast.unparse(node.test) in (
            "TYPE_CHECKING",
            "typing.TYPE_CHECKING",
            "__name__ == '__main__'",
        )
        for part in ("body", "orelse", "handlers", "finalbody", "cases")[never_runs:]:
            for inner in getattr(node, part, ()):
                yield from _imports(inner, package)


def _loaded(packages: str) -> list[str]:
    """Pyodide's own modules, and any that the self-test imports by a name that it works out."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, packages)
    import_module(ENTRY).answer('{"test":true}')
    return list(sys.modules)


def _needed(available: dict[str, Module], loaded: list[str]) -> list[Module]:
    codecs = [name for name in available if name.startswith("encodings.")]
    wanted = [*loaded, *IMPORTED_BY_C, *codecs]
    found: dict[str, Module] = {}
    while wanted:
        name = wanted.pop()
        if "." in name:
            wanted.append(name.rpartition(".")[0])
        if name in found or name not in available:
            continue
        module = found[name] = available[name]
        for imported in _imports(ast.parse(module.source, module.path), module.package):
            if not (module.standard and NOT_ON_A_PHONE.match(imported)):
                wanted.append(imported)
    return [found[name] for name in sorted(found)]


def _write(target: Path, modules: list[Module]) -> None:
    """The same sources give the same bytes. Nothing is deflated, so imports are quick."""
    with ZipFile(target, "w") as packed:
        for module in modules:
            # Pyodide's own modules read their docstrings.
            lean = module.standard and "pyodide" not in module.name
            code = compile(
                module.source, module.path, "exec", dont_inherit=True, optimize=2 if lean else 0
            )
            unchecked = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            packed.writestr(ZipInfo(f"{module.path}c"), unchecked + marshal.dumps(code))


def pack(packages: str, out: str) -> str:
    """Gives the paths of the sources that are not the standard library's, a line each."""
    needed = _needed(_available(Path(packages)), _loaded(packages))
    own = [module for module in needed if not module.standard]
    _write(Path(out, "stdlib.zip"), [module for module in needed if module.standard])
    _write(Path(out, "upcard.zip"), own)
    return "\n".join(module.path for module in own)
