from farstar.cli import main

main()
