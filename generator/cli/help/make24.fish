# The program says what may follow. It exits with 0 where a file's name may.
function __make24_complete
    set -l typed (commandline -ct)
    make24 --complete (commandline -opc)[2..-1] "$typed"
end
complete -c make24 -f -a '(__make24_complete)'
complete -c make24 -F -n '__make24_complete >/dev/null'
