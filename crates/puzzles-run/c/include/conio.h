/* The console of DOS and Windows. Keys come from standard input. */
#ifndef GRADE_CONIO_H
#define GRADE_CONIO_H

#ifdef __cplusplus
extern "C" {
#endif

int getch(void);
int _getch(void);
int getche(void);
int kbhit(void);
int _kbhit(void);
void clrscr(void);

#ifdef __cplusplus
}
#endif
#endif
