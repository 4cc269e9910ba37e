library_sources += files('builtin.c')
