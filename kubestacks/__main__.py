from kubestacks.cli import main

main()
