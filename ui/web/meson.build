web_files = files('index.html')
