"""Language models: one on this computer (`local`), or an OpenAI-compatible server (`server`)."""
