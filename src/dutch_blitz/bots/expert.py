from .strategy import Builder


class Expert(Builder):
    pass
