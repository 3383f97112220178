import sys

from soni.cli.main import main

sys.exit(main())
