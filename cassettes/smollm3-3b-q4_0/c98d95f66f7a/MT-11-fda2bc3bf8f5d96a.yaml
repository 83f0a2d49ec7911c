interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Working
      at a steady pace, one cut at a time, Ilse takes six minutes to saw a plank into
      three pieces. How long does she take to saw a plank like it into six pieces
      with the same kind of cut?\nChoices: 0 = Eighteen minutes.; 1 = Twelve minutes.;
      2 = Nine minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        key here is understanding the relationship between the number of pieces and
        the time taken. If Ilse takes six minutes to cut a plank into three pieces,
        that means she is making two cuts. To cut a plank into six pieces, she needs
        to make five cuts. Since she works at a steady pace, the time taken is proportional
        to the number of cuts. Therefore, cutting into six pieces would take five
        times the time of cutting into three pieces. So, 5 * 6 minutes = 30 minutes.
        The answer is 3."}}],"created":1798217345,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":111,"prompt_tokens":1049,"total_tokens":1160,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-P38QhO6MN3wJfxqudOkmjm5SqQyt9m4l","timings":{"cache_n":964,"prompt_n":85,"prompt_ms":6152.18,"prompt_per_token_ms":72.37858823529412,"prompt_per_second":13.8162407471823,"predicted_n":111,"predicted_ms":21721.634,"predicted_per_token_ms":197.46939999999998,"predicted_per_second":5.064075750470706}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fda2bc3bf8f5d96a996507f9a886637316437cdfc4236ddaedfe3e3d5a8223df
  repeat: 0
version: 1
