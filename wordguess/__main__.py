from wordguess.cli import main

main()
