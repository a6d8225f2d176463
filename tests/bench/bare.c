/*
 * The yardstick: about the least that a full-screen ncurses program can do. It fills the screen
 * with a list, and on any key draws it all again with the highlight one line further down.
 */
#include <curses.h>
#include <locale.h>

static void draw(int highlighted)
{
    erase();
    border(0, 0, 0, 0, 0, 0, 0, 0);
    for (int line = 1; line < LINES - 1; line++) {
        if (line == highlighted)
            standout();
        mvprintw(line, 2, "line %2d of a list that is here only to fill a screen", line);
        standend();
    }
    refresh();
}

int main(void)
{
    (void)setlocale(LC_ALL, "");
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    int presses = 0;
    do
        draw(1 + presses++ % (LINES - 2));
    while (getch() != ERR);
    endwin();
    return 0;
}
