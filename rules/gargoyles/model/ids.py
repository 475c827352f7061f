"""The pack's figures and items that the scenarios' rules know by name."""

XANATOS, DEMONA, COLDSTONE, ENSLAVED = "xanatos", "demona", "coldstone", "enslaved"
GRIMORUM = "grimorum"
