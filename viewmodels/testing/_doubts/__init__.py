"""Refusing or doubting a pass that would mean little, as the kit saw too little."""
