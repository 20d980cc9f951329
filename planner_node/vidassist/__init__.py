"""VidAssist (Islam et al., "Propose, Assess, Search"): a language model proposes and assesses, and a search prunes."""
