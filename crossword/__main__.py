from crossword.tools.cli import main

raise SystemExit(main())
