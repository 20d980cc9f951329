# An action and its probability.
string action
float64 probability
