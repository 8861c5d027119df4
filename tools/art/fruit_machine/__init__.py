"""The parts of Poker Mania's pictures, in the ten colours that every scene has."""
