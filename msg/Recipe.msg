# A dish and its steps. The order of the steps is a hint; only `after` is a rule.
string name
Step[] steps
