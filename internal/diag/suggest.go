package diag

import "strings"

// Nearest returns the known word that is the fewest edits from word, ignoring case, or "" if none is
// close. Of equally near words it takes the first.
func Nearest(word string, known []string) string {
	nearest, least := "", len(word)/4+2
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) >= least {
			continue
		}
		if slips := Distance(word, candidate); slips < least {
			nearest, least = candidate, slips
		}
	}
	return nearest
}

// DidYouMean returns a clause that offers the Nearest word, for the end of a message, or "".
func DidYouMean(word string, known []string) string {
	if nearest := Nearest(word, known); nearest != "" {
		return "; did you mean " + nearest + "?"
	}
	return ""
}

// Distance counts the bytes to add, drop, change or swap to turn a into b, ignoring case.
func Distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = min(last[j], last[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
