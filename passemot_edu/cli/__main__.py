from passemot_edu.cli import main

main()
