from game.files.checking import check_files


def problems_in(path):
    return list(check_files([path])[0].problems)
