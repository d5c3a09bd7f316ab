"""Writes the API reference from each public module's `__all__`, so a new name appears by itself.

`python tools/api_reference.py` writes the pages in `docs/api/`, which give each signature with the
first line of its docstring. With `--check` it only fails if they are out of date. It needs the
`docs` and `lint` extras.

It is also a hook for MkDocs, which replaces those pages by ones with the whole docstrings.

The table of contents lists only what users call or make. A type that they only receive is described
under the function or class that gives it.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import griffe

ROOT = Path(__file__).parent.parent
PACKAGES = "easing", "tweens", "viewmodels"
PAGES = {f"api/{name}.md": name for name in PACKAGES}
COMMAND = "python tools/api_reference.py"

# Each helper type, and the name under which it is described. The class that a `create_...`
# function returns needs no entry.
DESCRIBED_UNDER = {
    "easing.plot.Preview": "easing.plot.preview",
    "tweens.Edge": "tweens.Edges",
    "tweens.KeyedEntry": "tweens.Keyed",
    "tweens.PresenceEntry": "tweens.Presence",
    "tweens.SpringCurve": "tweens.Spring",
    "tweens.Transient": "tweens.Transients",
    "tweens._groups.transients.Spawned": "tweens.Transients",
    "tweens._moves.move.Move": "tweens.Moves",
    "tweens.aseprite.Sheet": "tweens.aseprite.read_sheet",
    "tweens.aseprite.SheetFrame": "tweens.aseprite.read_sheet",
    "tweens.aseprite.Slice": "tweens.aseprite.read_sheet",
    "viewmodels.BannerPhase": "viewmodels.create_banner_model",
    "viewmodels.Trace": "viewmodels.record",
    "viewmodels.plot.TraceAnimation": "viewmodels.record",
    "viewmodels.testing.Report": "viewmodels.testing.check_view_model",
}

# These are exported only for type annotations. To a user, each is simply a curve.
LEFT_OUT = {"easing.ArrayCurve", "easing.BuiltCurve"}

# The table of contents goes down to level 3: see `toc_depth` in mkdocs.yml.
LISTED = {"heading_level": 3}
RECEIVED = {"heading_level": 4, "merge_init_into_class": False}
# A factory's class links to its base, instead of repeating `update`, `finish` and the rest.
FROM_FACTORY = RECEIVED | {
    "inherited_members": False,
    "show_bases": True,
    "filters": ["!^_", "!^react$"],
}


# Users make only the subclasses of these.
BASES = {"tweens.Approach", "tweens.Motion"}

# The special methods that users call, by brackets or by `in`.
OPERATORS = {"__call__", "__contains__", "__getitem__"}


def public_modules(name: str) -> list[griffe.Module]:
    package = griffe.load(name, search_paths=[ROOT])
    public = [key for key in sorted(package.modules) if not key.startswith("_")]
    modules = [package, *(package.modules[key] for key in public)]
    exported = {f"{module.path}.{key}" for module in modules for key in module.exports}
    for path in [*DESCRIBED_UNDER, *DESCRIBED_UNDER.values(), *LEFT_OUT]:
        if path.startswith(f"{name}.") and "._" not in path and path not in exported:
            raise LookupError(f"tools/api_reference.py names {path}, which is not exported.")
    return modules


def entries(module: griffe.Module) -> Iterator[tuple[str, dict[str, Any]]]:
    """The path of each name to describe, in order, and how it is shown."""
    factory_classes = {
        f"{module.path}.{name}": f"{module.path}.{module[name].returns.canonical_name}"
        for name in module.exports
        if name.startswith("create_")
    }
    unlisted = {*DESCRIBED_UNDER, *LEFT_OUT, *factory_classes.values()}
    paths = {f"{module.path}.{name}" for name in module.exports}
    for path in sorted(paths - unlisted, key=lambda path: (path.lower(), path)):
        yield path, LISTED
        if path in factory_classes:
            yield factory_classes[path], FROM_FACTORY
        for helper, owner in DESCRIBED_UNDER.items():
            if owner == path:
                yield helper, RECEIVED


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    """The hook: a page of instructions to mkdocstrings, in place of each page of signatures."""
    if (name := PAGES.get(page.file.src_uri)) is None:
        return markdown
    blocks = [f"# The {name} package\n"]
    for module in public_modules(name):
        heading = {"heading_level": 2, "heading": module.path, "toc_label": module.path}
        for path, options in [(module.path, heading | {"members": False}), *entries(module)]:
            blocks.append(f"::: {path}\n    options: {options!r}\n")  # These reprs are YAML too.
    return "\n".join(blocks)


def page_of_signatures(name: str) -> str:
    modules = public_modules(name)
    public = {module[key].canonical_path for module in modules for key in module.exports}
    blocks = [
        f"# The {name} package",
        f"`{COMMAND}` writes this page. For a whole docstring and its example, follow\n"
        "the link to the source, call `help()`, or run `mkdocs serve`.",
    ]
    for module in modules:
        blocks += [f"## {module.path}", summary(module)]
        for path, options in entries(module):
            member = module.modules_collection[path]
            source = member.filepath.relative_to(ROOT).as_posix()
            if member.is_class:
                is_made = options is LISTED and path not in BASES
                lines = class_stub(member, public, is_made_by_users=is_made)
            else:
                lines = stub(member)
            blocks.append(f"{'#' * options['heading_level']} [{member.name}](../../{source})")
            blocks.append("\n".join(["```pyi", *lines, "```"]))
    text = "\n\n".join(blocks) + "\n"
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "page.md"]
    return subprocess.check_output(ruff, input=text, encoding="utf-8", cwd=ROOT)


def summary(member: Any) -> str:
    """The first line of its docstring, or else of the docstring that it overrides."""
    bases = member.parent.mro() if member.parent and member.parent.is_class else []
    for each in (member, *(base.members.get(member.name) for base in bases)):
        if each is not None and each.docstring:
            return " ".join(each.docstring.value.partition("\n\n")[0].split())
    return ""


def class_stub(cls: Any, public: set[str], *, is_made_by_users: bool) -> Iterator[str]:
    """A class with its members, except for those that a public base already describes."""
    base = next((base for base in cls.mro() if base.path in public), None)
    described = {each.canonical_path for each in base.all_members.values()} if base else set()
    # A base from another library, such as `list` or `Protocol`, says what else it can do.
    foreign = [str(each) for each in cls.bases if each.canonical_path.split(".")[0] not in PACKAGES]
    bases = ", ".join([base.name, *foreign] if base else foreign)
    yield f"class {cls.name}({bases}):" if bases else f"class {cls.name}:"
    yield f'    """{summary(cls)}"""'
    members = cls.all_members
    if is_made_by_users and "__init__" in members:
        yield from stub(members["__init__"], "    ")
    for name, member in members.items():
        is_public = not name.startswith("_") or name in OPERATORS
        if is_public and member.canonical_path not in described:
            yield from stub(member, "    ")


def stub(member: Any, indent: str = "") -> Iterator[str]:
    """A function or an attribute, as in a stub file, with its summary."""
    member = member.final_target if member.is_alias else member
    text = summary(member) if member.name != "__init__" else ""
    if not member.is_function:
        note = "  # It can be set." if "writable" in member.labels else ""
        if member.annotation and str(member.annotation) != "TypeAlias":
            yield f"{indent}{member.name}: {member.annotation}{note}"
        else:
            is_plain = member.parent.is_module and not member.name.isupper()
            yield f"{indent}{member.name} = {member.value if is_plain else '...'}{note}"
        yield from [f'{indent}"""{text}"""'] if text else []
        return
    yield from (f"{indent}@{label}" for label in member.labels & {"classmethod", "staticmethod"})
    parameters = ", ".join(written_parameters(member))
    returns = f" -> {member.returns}" if member.returns else ""
    yield f"{indent}def {member.name}({parameters}){returns}:{'' if text else ' ...'}"
    yield from [f'{indent}    """{text}"""'] if text else []


def written_parameters(function: griffe.Function) -> Iterator[str]:
    """Each parameter as it is written in source, with any `/` and `*` between them."""
    kinds = griffe.ParameterKind
    stars = {kinds.var_positional: "*", kinds.var_keyword: "**"}
    previous = None
    for each in function.parameters:
        if previous is kinds.positional_only and each.kind is not previous:
            yield "/"
        if each.kind is kinds.keyword_only and previous not in (each.kind, kinds.var_positional):
            yield "*"
        annotation = f": {spelled_out(each.annotation, function)}" if each.annotation else ""
        has_default = each.default and each.kind not in stars
        default = f" = {spelled_out(each.default, function)}" if has_default else ""
        yield stars.get(each.kind, "") + each.name + annotation + default
        previous = each.kind
    if previous is kinds.positional_only:
        yield "/"


def spelled_out(expression: Any, function: griffe.Function) -> str:
    """A default or an annotation, with the value of each of our aliases and constants in it.

    A name that the package exports stays, as it has an entry of its own.
    """
    if isinstance(expression, str):
        return expression
    if isinstance(expression, griffe.ExprSubscript):
        generic = spelled_out(expression.left, function)
        if generic != str(expression.left):
            return generic  # A generic alias, such as `Points[T]`.
    if not isinstance(expression, griffe.ExprName):
        return "".join(spelled_out(part, function) for part in expression.iterate(flat=False))
    with suppress(KeyError):  # It is from Python or from another package.
        target = function.modules_collection[expression.canonical_path]
        is_exported = expression.name in function.package.exports
        if target.is_attribute and not is_exported and not is_type_variable(target):
            return spelled_out(target.value, function)
    return expression.name


def is_type_variable(attribute: griffe.Attribute) -> bool:
    return str(attribute.value).startswith(("TypeVar(", "ParamSpec("))


def main(arguments: list[str]) -> str | None:
    if arguments not in ([], ["--check"]):
        return f"Usage: {COMMAND} [--check]"
    for page, name in PAGES.items():
        path, text = ROOT / "docs" / page, page_of_signatures(name)
        if not arguments:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif path.read_text(encoding="utf-8") != text:
            return f"docs/{page} is out of date. Run `{COMMAND}`, and commit the result."
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
