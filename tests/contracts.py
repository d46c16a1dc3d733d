"""An import contract that lists what is allowed, so that a new dependency cannot slip in."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class OnlyPackages(Contract):
    source_modules = fields.ListField(fields.StringField())
    packages = fields.ListField(fields.StringField())

    def check(self, graph, verbose):
        allowed = {"softsvm", *self.packages, *sys.stdlib_module_names}
        strangers = [
            (source, module)
            for source in self.source_modules
            for module in sorted(graph.find_upstream_modules(source, as_package=True))
            if module.partition(".")[0] not in allowed
        ]
        return ContractCheck(kept=not strangers, metadata={"strangers": strangers})

    def render_broken_contract(self, check):
        for source, module in check.metadata["strangers"]:
            output.print_error(f"{source} comes to import {module}")
