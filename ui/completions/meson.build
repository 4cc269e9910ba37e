data_folder = get_option('datadir')

install_data(
  'adjutant.bash',
  rename: 'adjutant',
  install_dir: data_folder / 'bash-completion/completions',
)
install_data('_adjutant', install_dir: data_folder / 'zsh/site-functions')
install_data('adjutant.fish', install_dir: data_folder / 'fish/vendor_completions.d')
