// Package printing is the Print dialog. It makes a PDF, and opens it in the system's viewer or saves it.
package printing

import (
	"faserip/export/pdf"
	"faserip/gui/workspace"
)

// Selection opens the dialog for the picked character, characters or roster.
func Selection(ws *workspace.Workspace) { open(ws, "") }

// Blank opens the dialog with the blank sheet picked.
func Blank(ws *workspace.Workspace) { open(ws, pdf.Blank) }

// Screen opens the dialog with the judge's screen picked.
func Screen(ws *workspace.Workspace) { open(ws, pdf.Screen) }
