import sys

from xl_mastermind.cli import main

sys.exit(main())
