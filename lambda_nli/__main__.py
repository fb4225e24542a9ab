import sys

from lambda_nli.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
