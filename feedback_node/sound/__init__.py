"""The loudspeaker and the microphone. Audio stays in memory, and is gone once it is used."""
