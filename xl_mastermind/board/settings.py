"""The Settings sheet: the symbols, the pegs and the repeats, which both other sheets follow."""

from typing import NamedTuple

from xl_mastermind.board import look
from xl_mastermind.board.design import PEG_COUNTS, PLACES, PRESETS, SYMBOL_COUNTS
from xl_mastermind.board.formulas import filled, first_true, number_in, quoted, span, whole, worded
from xl_mastermind.board.layout import GAME, OWN_COLUMNS, OWN_ROWS, SETTINGS
from xl_mastermind.board.page import MOVED, Kit, Page
from xl_mastermind.board.reader import STAND_INS, Board, spaces_in, split, tidied
from xl_mastermind.solver.position import MAX_CODES

_HELD = " While Reveal or the debug help is on, a change would show the new secret."


class _Symbol(NamedTuple):
    """A symbol's cells in the working."""

    text: str
    weight: str  # 0, or for a picture 100 times its length plus its number
    named: str  # the number of the colour that it names
    is_word: str
    is_single: str


class SettingsSheet:
    def __init__(self, kit: Kit) -> None:
        self._design, self._page = kit.design, Page(kit, SETTINGS, shared=True)
        self._state = self._page.working.line()
        self._own = [
            self._page.fixed("own", row + 1, nth)
            for row in range(OWN_ROWS)
            for nth in range(OWN_COLUMNS)
        ]

    def write(self) -> Board:
        page, state, design = self._page, self._state, self._design
        preset, typed_pegs, typed_repeats = self._inputs()
        pegs_valid = whole(typed_pegs, PEG_COUNTS[0], PEG_COUNTS[-1])
        pegs = state.formula("pegs", f"IF({pegs_valid},{typed_pegs},4)")
        repeats = state.formula("repeats", f'IFERROR({typed_repeats}<>"no",TRUE)')

        own_count = state.formula("own", "+".join(f"IF({filled(c)},1,0)" for c in self._own))
        spaced = '&" "&'.join(self._own)
        own = state.formula("own", f'IFERROR(TRIM({spaced}),"")')
        presets = [(f'{preset}="{name}"', quoted(" ".join(s))) for name, s in PRESETS.items()]
        own = tidied(state, own, own_count, page.kit.addin)
        listed = state.formula("listed", first_true(*presets, (f'{preset}="own"', own)))
        count = state.formula("count", f"{spaces_in(listed)}+1")
        symbols = self._symbols(listed)
        texts = span([symbol.text for symbol in symbols])
        key, repeated = self._key(symbols)
        colours, legend = self._colours(symbols, count)

        words, singles = (span(cells) for cells in list(zip(*symbols, strict=True))[-2:])
        problem = first_true(
            (f"{count}<2", '"Choose a preset, or type two or more symbols."'),
            (
                f'AND({preset}="own",{count}<>{own_count})',
                '"Type one symbol a cell, with no separator."',
            ),
            (f'{symbols[0].text}=""', '"The symbols are too long."'),
            (repeated, '"A symbol is listed twice."'),
            (f"SUM({words})*SUM({singles})>0", '"Do not mix words with single characters."'),
            (f"NOT({pegs_valid})", quoted(f"Choose {PEG_COUNTS[0]} to {PEG_COUNTS[-1]} pegs.")),
            (f"AND(NOT({repeats}),{pegs}>{count})", '"Without repeats, each peg needs a symbol."'),
        )
        problem = state.formula("problem", f'IFERROR({problem},"A setting holds an error.")')
        choices = [f"IF({pegs}>{n},{count}-IF({repeats},0,{n}),1)" for n in PLACES]
        unmoved = state.formula(
            "unmoved", page.unmoved([preset, typed_pegs, typed_repeats, *self._own])
        )
        status = first_true(
            (f"NOT({unmoved})", quoted(MOVED)),
            (f'{problem}<>""', problem),
            (f'AND({preset}<>"own",{own_count}>0)', '"To play with your own symbols, choose own."'),
            otherwise=worded("{pegs} pegs of {count} symbols", pegs=pegs, count=count),
        )
        page.banner(
            "status", "verdict", status, f"{design.pegs} pegs of {len(design.symbols)} symbols"
        )
        page.when(page.fixed("status"), f'OR(NOT({unmoved}),{problem}<>"")', bg_color=look.LOST)
        page.footer(
            ("symbols", legend, look.legend(design)),
            ("help", "", "The Game and Breaker sheets both follow these settings."),
            (
                "help",
                "",
                "A change gives the game number another secret, so clear the guesses too.",
            ),
        )
        return Board(
            pegs=pegs,
            repeats=repeats,
            symbol_count=count,
            listed=listed,
            symbols=texts,
            colours=colours,
            key=key,
            pictures=self._pictures(symbols),
            gap=state.formula("gap", f'IF(LEN({listed})>2*{count}-1," ","")'),
            legend=legend,
            solvable=state.formula("solvable", f"{'*'.join(choices)}<={MAX_CODES}"),
            problem=problem,
            unmoved=unmoved,
        )

    def _inputs(self) -> list[str]:
        """While the secret is on show, each list offers only what it holds already."""
        page, design = self._page, self._design
        page.banner("title", "title", text="SETTINGS")
        reveal, help = (f"{GAME.sheet}!{GAME.cell(n, fixed=True)}" for n in ("reveal", "help"))
        hidden = f'AND(OR({reveal}="",{reveal}="off"),{help}<>"debug")'
        free = self._state.formula("free", f"IFERROR({hidden},TRUE)")
        lists: dict[str, tuple[str | int, list[str]]] = {
            "symbols": (design.preset or "own", [*map(quoted, [*PRESETS, "own"])]),
            "pegs": (design.pegs, [*map(str, PEG_COUNTS)]),
            "repeats": ("yes" if design.repeats else "no", ['"yes"', '"no"']),
        }
        for name, (value, options) in lists.items():
            cell = page.setting(name, value)
            held = [f"IF({free},{option},{cell})" for option in options]
            page.offer(name, held, "Pick from the list." + _HELD)
        page.write(
            page.fixed("own", 0), 'Your own symbols, one a cell, for the choice "own"', "symbols"
        )
        own = [] if design.preset else design.symbols
        for n, cell in enumerate(self._own):
            page.write(cell, own[n] if n < len(own) else "", "guess")
        page.allow(span(self._own), free, _HELD.strip())
        page.sheet.set_selection(SETTINGS.cell("symbols"))
        return [page.fixed(name) for name in lists]

    def _symbols(self, listed: str) -> list[_Symbol]:
        """A picture is an emoji, or any other symbol that has no case and is no number."""
        lines = self._page.working.lines(SYMBOL_COUNTS[-1])
        names = self._state.formula("colour names", quoted(look.colour_key()))
        symbols = []
        for n, (line, word) in enumerate(
            zip(lines, split(self._state, listed, len(lines)), strict=True), 1
        ):
            text = line.formula("symbol", word)
            picture = f'AND({text}<>"",EXACT({text},LOWER({text})),ISERROR({text}+0))'
            weight = line.formula("weight", f"IF({picture},100*LEN({text})+{n},0)")
            named = line.formula("named colour", number_in(names, text))
            is_word = line.formula("word", f"IF(AND({weight}=0,LEN({text})>2),1,0)")
            is_single = line.formula("single", f"IF(LEN({text})=1,1,0)")
            symbols.append(_Symbol(text, weight, named, is_word, is_single))
        return symbols

    def _key(self, symbols: list[_Symbol]) -> tuple[str, str]:
        """The key to the symbols and their stand-ins, and whether a symbol comes twice."""
        key, repeated = '""', "FALSE"
        lines = self._page.working.lines(len(symbols))
        for n, (line, symbol) in enumerate(zip(lines, symbols, strict=True), 1):
            repeated = line.formula("twice", f"OR({repeated},{number_in(key, symbol.text)}>0)")
            entries = f'"{100 + n} "&{symbol.text}&",{100 + n} "&MID({STAND_INS},{n},1)&","'
            key = line.formula("key", f'{key}&IF({symbol.text}="","",{entries})')
        return key, repeated

    def _pictures(self, symbols: list[_Symbol]) -> list[tuple[str, str]]:
        """The longest come first, so that a thumb with a skin tone is not taken for a plain one."""
        texts, weights, *_ = map(span, zip(*symbols, strict=True))
        pairs = []
        for rank, line in enumerate(self._page.working.lines(len(symbols)), 1):
            n = line.formula("which", f"MOD(LARGE({weights},{rank}),100)")
            picture = line.formula("picture", f'IF({n}>0,INDEX({texts},{n},1)," ")')
            pairs.append(
                (picture, line.formula("stand-in", f'IF({n}>0,MID({STAND_INS},{n},1)," ")'))
            )
        return pairs

    def _colours(self, symbols: list[_Symbol], count: str) -> tuple[str, str]:
        """Each symbol's colour, by its name if most have one; and a legend of the symbols."""
        named = span([symbol.named for symbol in symbols])
        by_name = self._state.formula("by name", f'2*COUNTIF({named},">0")>{count}')
        names = ",".join(quoted(name.lower()) for name in look.COLOURS)
        colours, legend = [], '"Symbols:"'
        lines = self._page.working.lines(len(symbols))
        for n, (line, symbol) in enumerate(zip(lines, symbols, strict=True)):
            has_name = f"AND({by_name},{symbol.named}>0)"
            colour = first_true(
                (has_name, symbol.named),
                (by_name, str(look.number_of("GREY"))),
                (f"{symbol.weight}>0", str(look.number_of("WHITE"))),
                otherwise=str(n % look.number_of("WHITE") + 1),
            )
            colours.append(line.formula("colour", colour))
            name = f'" ("&CHOOSE({symbol.named},{names})&")"'
            name = f'IF(AND({has_name},LEN({symbol.text})=1),{name},"")'
            legend = line.formula(
                "legend", f'{legend}&IF({symbol.text}="","","   "&{symbol.text}&{name})'
            )
        return span(colours), legend
