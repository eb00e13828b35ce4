"""What is read rather than flown: the bars over the sky, the picker, the scores and the side panel."""
