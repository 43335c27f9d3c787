/* The textbook's colours and filled regions. */
#ifndef GRADE_EXTGRAPH_H
#define GRADE_EXTGRAPH_H
#include "genlib.h"
#include "graphics.h"

#ifdef __cplusplus
extern "C" {
#endif

void SetPenColor(const char *name);
void DefineColor(const char *name, double red, double green, double blue);
void StartFilledRegion(double density);
void EndFilledRegion(void);
void DrawEllipticalArc(double across, double up, double start, double sweep);
void DrawTextString(const char *text);
double TextStringWidth(const char *text);
void SetFont(const char *font);
void SetPointSize(int size);
void SetEraseMode(int is_erasing);
void Pause(double seconds);
void UpdateDisplay(void);
void SetWindowTitle(const char *title);
void SetWindowSize(double width, double height);
void ExitGraphics(void);

#ifdef __cplusplus
}
#endif
#endif
