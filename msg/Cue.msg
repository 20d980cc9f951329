# Something said to the cook or, on `alerts`, to a carer's system.
string NEXT_STEP=next_step
string MISSED_STEP=missed_step
string REPEATED_STEP=repeated_step
string TIMER=timer
string SAFETY=safety
string ANSWER=answer
string STATUS=status

std_msgs/Header header
string kind
uint8 level    # 1 a hint, 2 the step, 3 the step in detail.
string action  # The step that it is about; empty if none.
string text
bool question  # It waits for a yes or a no.
string reason  # Why it was given, for engineers.
