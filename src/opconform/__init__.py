"""Does this op give the right answer in this dtype, on this framework and device?"""
