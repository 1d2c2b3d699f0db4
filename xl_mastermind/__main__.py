"""The entry point. It imports the rest late, so that Ctrl-C during start-up ends quietly."""

import sys


def main() -> int:
    try:
        from xl_mastermind import cli

        return cli.main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
