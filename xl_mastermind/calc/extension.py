"""Build the .oxt, which carries the part of this package that needs only the standard library."""

import zlib
from xml.sax.saxutils import escape

import xl_mastermind
from xl_mastermind.names import CALC_SERVICE
from xl_mastermind.system.files import zipped
from xl_mastermind.system.templates import bundle, fill, text_of
from xl_mastermind.worksheet import FUNCTIONS
from xl_mastermind.worksheet.functions.declaration import Function, Kind

IDENTIFIER, FILE_NAME = "org.xlmastermind", "xl_mastermind.oxt"


def build_extension() -> bytes:
    parts = _contents()
    description = fill(
        "calc/xml/description.xml", identifier=IDENTIFIER, version=_version_of(parts)
    )
    return zipped({"description.xml": description.encode(), **parts})


def version() -> str:
    return _version_of(_contents())


def _version_of(parts: dict[str, bytes]) -> str:
    """The release and a checksum, so that any change makes an installed copy out of date."""
    return f"{xl_mastermind.__version__}.{zlib.crc32(b''.join(parts.values()))}"


def _contents() -> dict[str, bytes]:
    methods = "\n".join(map(_method, FUNCTIONS.values()))
    functions = "".join(map(_help, FUNCTIONS.values()))
    return {
        "META-INF/manifest.xml": fill("calc/xml/manifest.xml").encode(),
        "functions.idl": fill("calc/functions.idl", methods=methods).encode(),
        "CalcAddIns.xcu": fill(
            "calc/xml/addins.xml", service=CALC_SERVICE, functions=functions
        ).encode(),
        "component.py": text_of("calc/component.py").encode(),
        **{f"pythonpath/{name}": text.encode() for name, text in bundle("calc").items()},
    }


def _method(function: Function) -> str:
    """Counts come as text, the one type in which an empty cell differs from a zero."""
    types = {Kind.COUNTS: "sequence< sequence<string> >"}
    arguments = ", ".join(
        f"[in] {types.get(argument.kind, 'any')} {_identifier(name)}"
        for name, argument in function.arguments.items()
    )
    return f"        any {function.name.lower()}({arguments});"


def _help(function: Function) -> str:
    arguments = "".join(
        fill("calc/xml/argument.xml", identifier=_identifier(name), name=name, help=escape(a.help))
        for name, a in function.arguments.items()
    )
    return fill(
        "calc/xml/function.xml",
        method=function.name.lower(),
        name=function.name,
        help=escape(function.help),
        arguments=arguments,
    )


def _identifier(argument: str) -> str:
    """IDL takes no underscore in a lower-case name."""
    return argument.replace("_", "")
