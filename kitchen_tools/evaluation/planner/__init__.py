"""The planning protocol of VidAssist and the next-action protocol of Tecson et al."""
