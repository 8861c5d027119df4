"""What a cartridge is, the game in progress, and all that the cabinet keeps."""
