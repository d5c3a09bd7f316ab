"""Play the sprite example: the arrows run, Up jumps, Space attacks and S slows time."""

import pygame
from sprite.app import App

if __name__ == "__main__":
    App().run(pygame.Clock())
