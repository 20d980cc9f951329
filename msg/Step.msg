# One step of a recipe.
string id         # Unique in the recipe. The action itself, unless the recipe gives an id.
string action     # What is seen when the step is done.
string[] after    # Ids of the steps that must have started first.
bool optional
bool once         # Doing it again is a mistake.
bool safety       # Pressed until the cook confirms it.
float64 timer     # Seconds; 0 for none.
float64 duration  # Usual seconds; 0 when unknown.
string say        # The recipe's own words for the step; may be empty.
bool added        # Put in by the assistant, not taken from the recipe's source.
