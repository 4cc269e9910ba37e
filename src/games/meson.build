library_sources += files('games.c')
