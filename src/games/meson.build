library_sources += files('games.c')
subdir('chain_of_command')
