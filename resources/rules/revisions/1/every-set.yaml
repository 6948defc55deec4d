# Revision 1 is release 1.0.0. Each other file here lies over the built-in file of the same name, and this one over every rule set.
creation: {plain_powers: true}
