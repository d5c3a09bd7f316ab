"""A small match-3 in the Model-View-Ticker architecture. Only the views import pygame."""
