"""The menus, and what is read from them."""
