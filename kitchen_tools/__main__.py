from kitchen_tools.cli import main

main()
