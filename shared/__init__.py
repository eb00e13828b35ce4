"""What both ends need. No Qt and no Twisted. Every name here is internal."""
