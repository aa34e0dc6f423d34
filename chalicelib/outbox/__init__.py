"""Mail and jobs, committed with the change that causes them and delivered afterward."""
